#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Combinatory
{
    /// <summary>
    /// A JSON value. Unity and Godot have no JSON library in common, and this one needs no reflection, so it survives
    /// ahead-of-time compilers. A number keeps its digits, so no tile passes through a double.
    /// </summary>
    public sealed class Json
    {
        // One of: null, a bool, a string, Digits, a list of Json, or a dictionary of Json.
        private readonly object? content;

        private Json(object? content) => this.content = content;

        /// <summary>JSON's null, which is also what a missing field reads as.</summary>
        public static Json Null { get; } = new(null);

        /// <summary>Whether this is null.</summary>
        public bool IsNull => content is null;

        /// <summary>The items of an array. Anything else has none.</summary>
        public IReadOnlyList<Json> Items => content as List<Json> ?? new List<Json>();

        /// <summary>The fields of an object. Anything else has none.</summary>
        public IReadOnlyDictionary<string, Json> Fields => content as Dictionary<string, Json> ?? new();

        /// <summary>The field of that name, or <see cref="Null"/>.</summary>
        public Json this[string name] => Fields.TryGetValue(name, out Json? field) ? field : Null;

        /// <summary>A string, or null.</summary>
        public static implicit operator Json(string? text) => new(text);

        /// <summary>True or false.</summary>
        public static implicit operator Json(bool truth) => new(truth);

        /// <summary>A whole number.</summary>
        public static implicit operator Json(long number) => Number(number.ToString(CultureInfo.InvariantCulture));

        /// <summary>An array of these items.</summary>
        public static Json ArrayOf(IEnumerable<Json> items) => new(items.ToList());

        /// <summary>An object of these fields.</summary>
        public static Json ObjectOf(params (string Name, Json Value)[] fields)
        {
            var named = new Dictionary<string, Json>();
            foreach ((string name, Json value) in fields)
            {
                named[name] = value ?? Null;
            }
            return new(named);
        }

        /// <summary>Reads JSON.</summary>
        /// <exception cref="FormatException">The text is not JSON. The message names the place.</exception>
        public static Json Parse(string text) => JsonReader.Read(text);

        /// <summary>The string, or null if this is null.</summary>
        public string? AsString() => IsNull ? null : As<string>("a string");

        /// <summary>The truth value.</summary>
        public bool AsBool() => As<bool>("true or false");

        /// <summary>The whole number.</summary>
        public long AsLong() => long.Parse(As<Digits>("a number").Text, CultureInfo.InvariantCulture);

        /// <summary>The whole number, which must fit 32 bits.</summary>
        public int AsInt() => checked((int)AsLong());

        /// <summary>The number, to the nearest double.</summary>
        public double AsDouble() => double.Parse(As<Digits>("a number").Text, CultureInfo.InvariantCulture);

        /// <summary>This value as JSON text.</summary>
        public override string ToString() => content switch
        {
            bool truth => truth ? "true" : "false",
            string text => Quote(text),
            Digits digits => digits.Text,
            List<Json> items => "[" + string.Join(",", items) + "]",
            Dictionary<string, Json> fields => "{" + string.Join(",", fields.Select(f => $"{Quote(f.Key)}:{f.Value}")) + "}",
            _ => "null",
        };

        internal static Json Number(string digits) => new(new Digits(digits));

        private static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char letter in text)
            {
                _ = letter switch
                {
                    '"' or '\\' => quoted.Append('\\').Append(letter),
                    < ' ' => quoted.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture)),
                    _ => quoted.Append(letter),
                };
            }
            return quoted.Append('"').ToString();
        }

        private T As<T>(string kind) => content is T value ? value : throw new InvalidCastException($"{this} is not {kind}");

        private sealed class Digits
        {
            public Digits(string text) => Text = text;

            public string Text { get; }
        }
    }
}
