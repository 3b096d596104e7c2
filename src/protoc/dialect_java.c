#include "protoc/dialect.h"
#include "protoc/runtime.h"

const Dialect DIALECT_JAVA = {
    .extension = "java",
    .runtime = RUNTIME_JAVA,
    .reserved =
        "abstract assert boolean break byte case catch char class const continue default do double else "
        "enum extends false final finally float for goto if implements import instanceof int interface "
        "long native new null package private protected public return short static strictfp super switch "
        "synchronized this throw throws transient true try void volatile while MESSAGE_ID",
    .types = {"byte", "boolean", "short", "int", "long", "float", "double", "String"},
    .package_start = "package {{package}};\n\n",
    .package_end = "",
    .class_doc = "/** {{doc}} */\n",
    .field_doc = "    /** {{doc}} */\n",

    .class_start = "public final class {{Proto}} extends Wire.{{Base}} {\n",
    .message_id = "\n    public static final int MESSAGE_ID = {{id}};\n\n"
                  "    @Override\n"
                  "    public int messageId() {\n"
                  "        return MESSAGE_ID;\n"
                  "    }\n",
    .decode = "\n    /** Throws Wire.MalformedException for bytes that do not fit the schema. */\n"
              "    public static {{Proto}} decode(byte[] bytes) {\n"
              "        {{Proto}} value = new {{Proto}}();\n"
              "        value.read(new Wire.Reader(bytes));\n"
              "        return value;\n"
              "    }\n",
    .write_start = "\n    @Override\n    public void write(Wire.Writer out) {\n",
    .write_array = "        out.putInt(this.{{field}}.length);\n"
                   "        for (int i = 0; i < this.{{field}}.length; i++)\n    ",
    .write_value = "        out.put{{Kind}}(this.{{field}}{{item}});\n",
    .write_part = "        this.{{field}}{{item}}.write(out);\n",
    .read_start = "\n    @Override\n    public void read(Wire.Reader in) {\n",
    .read_array = "        this.{{field}} = new {{type}}[in.beginArray({{least}})];\n"
                  "        for (int i = 0; i < this.{{field}}.length; i++)\n",
    .item_value = "            this.{{field}}[i] = in.get{{Kind}}();\n",
    .item_part = "            (this.{{field}}[i] = new {{type}}()).read(in);\n",
    .read_array_end = "        in.endArray();\n",
    .read_value = "        this.{{field}} = in.get{{Kind}}();\n",
    .read_part = "        this.{{field}}.read(in);\n",

    .table_start = "/** Finds a message by the id in its frame. */\n"
                   "public final class {{Schema}} {\n"
                   "    /** Changes with any id or layout in the schema. */\n"
                   "    public static final int FINGERPRINT = {{fingerprint}};\n\n"
                   "    private {{Schema}}() {}\n\n"
                   "    /** Null for an unknown id: skip that frame. */\n"
                   "    public static Wire.Message decode(int id, byte[] body) {\n"
                   "        switch (id) {\n",
    .table_case = "        case {{Proto}}.MESSAGE_ID:\n            return {{Proto}}.decode(body);\n",
    .table_end = "        default:\n            return null;\n        }\n    }\n}\n",
};
