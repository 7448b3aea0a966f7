#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace Combinatory
{
    /// <summary>Reads the JSON of RFC 8259.</summary>
    internal sealed class JsonReader
    {
        // A stack overflow cannot be caught in .NET, and the engine reads nothing deeper than this.
        private const int MaxDepth = 256;

        private static readonly Regex Digits = new(@"\G-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?");
        private static readonly Regex CodeUnit = new(@"\G[0-9a-fA-F]{4}");

        private readonly string text;
        private int at;

        private JsonReader(string text) => this.text = text;

        public static Json Read(string text)
        {
            var reader = new JsonReader(text);
            Json value = reader.Value(0);
            reader.SkipSpace();
            return reader.at == text.Length ? value : throw reader.Expected("the end");
        }

        private Json Value(int depth) =>
            depth > MaxDepth ? throw Expected($"at most {MaxDepth} levels of nesting")
            : Take("null") ? Json.Null
            : Take("true") ? (Json)true
            : Take("false") ? (Json)false
            : Take("\"") ? (Json)RestOfString()
            : Take("[") ? Json.ArrayOf(ListUpTo("]", () => Value(depth + 1)))
            : Take("{") ? Json.ObjectOf(ListUpTo("}", () => Field(depth + 1)).ToArray())
            : Json.Number(Match(Digits, "a value"));

        private (string, Json) Field(int depth)
        {
            string name = Take("\"") ? RestOfString() : throw Expected("a name");
            return Take(":") ? (name, Value(depth)) : throw Expected("a colon");
        }

        private List<T> ListUpTo<T>(string end, Func<T> item)
        {
            var items = new List<T>();
            while (!Take(end))
            {
                items.Add(items.Count == 0 || Take(",") ? item() : throw Expected($"a comma or {end}"));
            }
            return items;
        }

        private string RestOfString()
        {
            var read = new StringBuilder();
            for (char letter = Letter(); letter != '"'; letter = Letter())
            {
                read.Append(letter == '\\' ? Escaped() : letter);
            }
            return read.ToString();
        }

        private char Escaped() => Letter() switch
        {
            'b' => '\b',
            'f' => '\f',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => (char)int.Parse(Match(CodeUnit, "four hex digits"), NumberStyles.HexNumber, CultureInfo.InvariantCulture),
            char letter when letter is '"' or '\\' or '/' => letter,
            _ => throw Expected("an escape"),
        };

        private char Letter() => at < text.Length && text[at] >= ' ' ? text[at++] : throw Expected("a closing quote");

        private string Match(Regex pattern, string what)
        {
            Match match = pattern.Match(text, at);
            at += match.Success ? match.Length : throw Expected(what);
            return match.Value;
        }

        private bool Take(string word)
        {
            SkipSpace();
            bool found = string.CompareOrdinal(text, at, word, 0, word.Length) == 0;
            at += found ? word.Length : 0;
            return found;
        }

        private void SkipSpace()
        {
            while (at < text.Length && text[at] is ' ' or '\t' or '\n' or '\r')
            {
                at++;
            }
        }

        private FormatException Expected(string what) => new($"expected {what} at character {at + 1} of the JSON");
    }
}
