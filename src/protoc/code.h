/* Writes source files from templates, in which {{name}} stands for the value last given to that name. */
#pragma once

#include "protoc/generate.h"

typedef struct CodeVariable {
    const char *name;
    char *value;
} CodeVariable;

/* Start with only `files` set, and end with code_finish. */
typedef struct Code {
    SourceFiles *files;
    ARRAY(CodeVariable) variables;
} Code;

void code_finish(Code *code);

/* `name` is a literal. */
void code_set(Code *code, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
void code_set_upper_case(Code *code, const char *name, const char *value);
/* Sets {{field}} to the field's name, with underscores after it if it is among the space-separated words. */
void code_set_field(Code *code, const SchemaProto *proto, const SchemaField *field, const char *reserved);

/* Later text goes to a new file. Its name is a template too. */
void code_begin_file(Code *code, const char *name);
void code_put(Code *code, const char *template);
/* Sets {{doc}} to text that is safe in the language's comments, and puts the template unless empty. */
void code_put_doc(Code *code, const char *template, const char *doc, Language language);
