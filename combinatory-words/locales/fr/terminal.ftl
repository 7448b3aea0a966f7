### French, translated from the English by a language model.
