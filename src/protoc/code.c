#include "protoc/code.h"

#include "base/text.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void source_files_free(SourceFiles *files)
{
    ARRAY_EACH (SourceFile, file, files) {
        free(file->name);
        buffer_free(&file->text);
    }
    array_free(files);
}

void code_finish(Code *code)
{
    ARRAY_EACH (CodeVariable, variable, &code->variables)
        free(variable->value);
    array_free(&code->variables);
}

static CodeVariable *find_variable(Code *code, Span name)
{
    ARRAY_EACH (CodeVariable, variable, &code->variables)
        if (span_equal(span_of_text(variable->name), name))
            return variable;
    return NULL;
}

/* Takes over `value`. */
static void assign(Code *code, const char *name, char *value)
{
    CodeVariable *variable = find_variable(code, span_of_text(name));
    if (variable) {
        free(variable->value);
        variable->value = value;
    } else {
        array_push(&code->variables, (CodeVariable){name, value});
    }
}

void code_set(Code *code, const char *name, const char *format, ...)
{
    char value[8 * SCHEMA_NAME_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    assign(code, name, text_copy(value));
}

void code_set_upper_case(Code *code, const char *name, const char *value)
{
    char *upper = text_copy(value);
    for (char *at = upper; *at; at++)
        if (*at >= 'a' && *at <= 'z')
            *at = (char)(*at - 'a' + 'A');
    assign(code, name, upper);
}

static bool is_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

static bool has_field(const SchemaProto *proto, const char *name)
{
    ARRAY_EACH (const SchemaField, field, &proto->fields)
        if (text_equal(field->name, name))
            return true;
    return false;
}

void code_set_field(Code *code, const SchemaProto *proto, const SchemaField *field, const char *reserved)
{
    Buffer name = {0};
    buffer_printf(&name, "%s", field->name);
    /* C# lets no member share its class's name. */
    if (is_among(field->name, reserved) || text_equal(field->name, proto->name))
        while (has_field(proto, buffer_text(&name)))
            buffer_append(&name, "_", 1);
    assign(code, "field", buffer_text(&name));
}

static void expand(Code *code, const char *template, Buffer *out)
{
    for (const char *open; (open = strstr(template, "{{"));) {
        const char *close = strstr(open, "}}");
        assert(close);
        const CodeVariable *variable =
            find_variable(code, (Span){(const uint8_t *)open + 2, (size_t)(close - open - 2)});
        assert(variable);
        buffer_append(out, template, (size_t)(open - template));
        buffer_append(out, variable->value, strlen(variable->value));
        template = close + 2;
    }
    buffer_append(out, template, strlen(template));
}

void code_begin_file(Code *code, const char *name)
{
    Buffer expanded = {0};
    expand(code, name, &expanded);
    array_push(code->files, (SourceFile){.name = buffer_text(&expanded)});
    code_put(code, GENERATED_MARK " Do not edit: change the schema. */\n");
}

void code_put(Code *code, const char *template)
{
    expand(code, template, &array_last(code->files)->text);
}

/* Java's and C#'s comments are markup, where a character reference also spares javac guessing an encoding. */
static void put_doc_character(Buffer *out, uint32_t character, Span bytes, Language language)
{
    bool follows_mark = out->size && strchr("*/?", out->data[out->size - 1]);
    bool is_markup = character > '~' || strchr("<>&@\\", (int)character);
    if (language != LANGUAGE_C && is_markup) {
        buffer_printf(out, "&#%u;", character);
        return;
    }
    /* Parts what would open or close a comment, or make a trigraph. */
    if (follows_mark && character < 0x80 && strchr("*/?", (int)character))
        buffer_append(out, " ", 1);
    buffer_append(out, bytes.data, bytes.size);
}

void code_put_doc(Code *code, const char *template, const char *doc, Language language)
{
    if (!doc[0])
        return;
    char *printable = text_copy(doc);
    text_make_printable(printable);
    Buffer safe = {0};
    for (Span rest = span_of_text(printable); rest.size;) {
        const uint8_t *start = rest.data;
        uint32_t character = text_next_character(&rest);
        put_doc_character(&safe, character, (Span){start, (size_t)(rest.data - start)}, language);
    }
    free(printable);
    assign(code, "doc", buffer_text(&safe));
    code_put(code, template);
}
