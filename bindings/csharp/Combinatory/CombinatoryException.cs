#nullable enable

using System;

namespace Combinatory
{
    /// <summary>The engine refused a request.</summary>
    public sealed class CombinatoryException : Exception
    {
        internal CombinatoryException(Json fault)
            : base(fault["error"].AsString()) => Code = fault["code"].AsString()!;

        /// <summary>The kind of error, such as <c>bad_file</c>. It never changes, though the message may.</summary>
        public string Code { get; }
    }
}
