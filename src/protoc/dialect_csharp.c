#include "protoc/dialect.h"
#include "protoc/runtime.h"

const Dialect DIALECT_CSHARP = {
    .extension = "cs",
    .runtime = RUNTIME_CSHARP,
    .reserved =
        "abstract as base bool break byte case catch char checked class const continue decimal default "
        "delegate do double else enum event explicit extern false finally fixed float for foreach goto if "
        "implicit in int interface internal is lock long namespace new null object operator out override "
        "params private protected public readonly ref return sbyte sealed short sizeof stackalloc static "
        "string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual "
        "void volatile while "
        "MESSAGE_ID MessageId get_MessageId Decode Encode Read Write ToFrame "
        "Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString",
    .types = {"byte", "bool", "short", "int", "long", "float", "double", "string"},
    .package_start = "namespace {{package}}\n{\n\n",
    .package_end = "\n}\n",
    .class_doc = "/// <summary>{{doc}}</summary>\n",
    .field_doc = "    /// <summary>{{doc}}</summary>\n",

    .class_start = "public sealed partial class {{Proto}} : Wire.{{Base}}\n{\n",
    .message_id = "\n    public const int MESSAGE_ID = {{id}};\n\n"
                  "    public override int MessageId { get { return MESSAGE_ID; } }\n",
    .decode =
        "\n    /// <summary>Throws Wire.MalformedException for bytes that do not fit the schema.</summary>\n"
        "    public static {{Proto}} Decode(byte[] bytes)\n"
        "    {\n"
        "        var value = new {{Proto}}();\n"
        "        value.Read(new Wire.Reader(bytes));\n"
        "        return value;\n"
        "    }\n",
    .write_start = "\n    public override void Write(Wire.Writer output)\n    {\n",
    .write_array = "        output.PutInt(this.{{field}}.Length);\n"
                   "        for (int i = 0; i < this.{{field}}.Length; i++)\n    ",
    .write_value = "        output.Put{{Kind}}(this.{{field}}{{item}});\n",
    .write_part = "        this.{{field}}{{item}}.Write(output);\n",
    .read_start = "\n    public override void Read(Wire.Reader input)\n    {\n",
    .read_array = "        this.{{field}} = new {{type}}[input.BeginArray({{least}})];\n"
                  "        for (int i = 0; i < this.{{field}}.Length; i++)\n",
    .item_value = "            this.{{field}}[i] = input.Get{{Kind}}();\n",
    .item_part = "            (this.{{field}}[i] = new {{type}}()).Read(input);\n",
    .read_array_end = "        input.EndArray();\n",
    .read_value = "        this.{{field}} = input.Get{{Kind}}();\n",
    .read_part = "        this.{{field}}.Read(input);\n",

    .table_start = "/// <summary>Finds a message by the id in its frame.</summary>\n"
                   "public static class {{Schema}}\n"
                   "{\n"
                   "    /// <summary>Changes with any id or layout in the schema.</summary>\n"
                   "    public const int FINGERPRINT = {{fingerprint}};\n\n"
                   "    /// <summary>Null for an unknown id: skip that frame.</summary>\n"
                   "    public static Wire.Message Decode(int id, byte[] body)\n"
                   "    {\n"
                   "        switch (id)\n"
                   "        {\n",
    .table_case = "        case {{Proto}}.MESSAGE_ID:\n            return {{Proto}}.Decode(body);\n",
    .table_end = "        default:\n            return null;\n        }\n    }\n}\n",
};
