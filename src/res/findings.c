#include "res/findings.h"

#include "base/text.h"

#include <stdarg.h>

void findings_add(Findings *findings, Severity severity, const char *file, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    Finding finding = {severity, text_copy(file), text_copy(cause), findings->count};
    text_make_printable(finding.file);
    text_make_printable(finding.cause);
    array_push(findings, finding);
}

void findings_take(Findings *findings, Findings *from)
{
    ARRAY_EACH (Finding, finding, from) {
        finding->order = findings->count;
        array_push(findings, *finding);
    }
    array_free(from);
}

static int compare_order(const Finding *a, const Finding *b)
{
    return (a->order > b->order) - (a->order < b->order);
}

static int compare_text(const Finding *a, const Finding *b)
{
    int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : strcmp(a->cause, b->cause);
}

static int repeats_together(const void *a, const void *b)
{
    int by_text = compare_text(a, b);
    return by_text ? by_text : compare_order(a, b);
}

static int as_shown(const void *a, const void *b)
{
    int by_file = strverscmp(((const Finding *)a)->file, ((const Finding *)b)->file);
    return by_file ? by_file : compare_order(a, b);
}

static void finding_free(Finding *finding)
{
    free(finding->file);
    free(finding->cause);
}

void findings_sort(Findings *findings)
{
    array_sort(findings, repeats_together);
    size_t kept = 0;
    ARRAY_EACH (Finding, finding, findings) {
        if (kept > 0 && compare_text(finding, &findings->items[kept - 1]) == 0)
            finding_free(finding);
        else
            findings->items[kept++] = *finding;
    }
    findings->count = kept;
    array_sort(findings, as_shown);
}

size_t findings_count(const Findings *findings, Severity severity)
{
    size_t count = 0;
    ARRAY_EACH (const Finding, finding, findings)
        count += finding->severity == severity;
    return count;
}

void findings_free(Findings *findings)
{
    ARRAY_EACH (Finding, finding, findings)
        finding_free(finding);
    array_free(findings);
}

const char *severity_name(Severity severity)
{
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

void findings_print(const Findings *findings, FILE *stream)
{
    ARRAY_EACH (const Finding, finding, findings)
        fprintf(stream, "%s: %s: %s\n", finding->file, severity_name(finding->severity), finding->cause);
}
