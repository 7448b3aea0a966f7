### Clues and walkthroughs
