# Turns one --help into sections of a manual page. `command` is empty for a program's own.

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/`/, "", text)
    return "\\&" text
}

NR == 1 {
    sub(/^Usage: /, "")
    print (command ? ".SH \"COMMAND: " command "\"" : ".SH SYNOPSIS")
    print "\\fB" escaped($0) "\\fR"
    if (!command)
        print ".SH DESCRIPTION"
    next
}

/^Options:$/ && !command { print ".SH OPTIONS"; next }
/^(Options|Commands):$/ { next }
/^  --(help|version) / && command { next }
/^$/ { needs_paragraph = NR > 2 || command; next }

# An option or a command, with its meaning after a gap or on the next line.
/^  [^ ]/ {
    sub(/^  /, "")
    split($0, columns, /  +/)
    print ".TP"
    print "\\fB" escaped(columns[1]) "\\fR"
    if (columns[2] != "")
        print escaped(columns[2])
    needs_paragraph = 0
    next
}

{
    if (needs_paragraph)
        print ".PP"
    needs_paragraph = 0
    sub(/^ +/, "")
    print escaped($0)
}
