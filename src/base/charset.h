/* Legacy one- and two-byte encodings, such as GBK and Big5, through iconv. */
#pragma once

typedef struct Charset Charset;

/*
 * Fills `map` with the Unicode character of each single byte in a legacy encoding, -2 for the first byte of a
 * pair and -1 for neither. Returns NULL for an unknown encoding.
 */
Charset *charset_open(const char *name, int map[256]);
/* The character that two bytes stand for, or -1. */
int charset_decode_pair(Charset *charset, const char *pair);
void charset_close(Charset *charset);
