/* From words to JSON text: what `json.dumps` makes of their objects, with no spaces. */

static bool print_value(Buffer *out, Reader *in, const Descriptor *type);

static inline bool print_mark(Buffer *out, char mark) {
    return append(out, &mark, 1);
}

static bool print_integer(Buffer *out, int64_t number) {
    if (0 <= number && number <= 9) return print_mark(out, '0' + number);
    char digits[24], *end = digits + sizeof digits, *start = end;
    for (uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number; rest; rest /= 10)
        *--start = '0' + rest % 10;
    if (number < 0) *--start = '-';
    return append(out, start, end - start);
}

/* Finding a real's shortest digits is slow, and the views of one state have mostly the same reals. */
static bool print_real(Buffer *out, double real) {
    static struct {
        uint64_t bits;
        char text[32];
    } recent[1 << 13];
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    size_t slot = bits * 0x9E3779B97F4A7C15u >> (64 - 13);
    if (recent[slot].bits != bits || !recent[slot].text[0]) {
        char *text = PyOS_double_to_string(real, 'r', 0, Py_DTSF_ADD_DOT_0, NULL);
        if (!text) return false;
        recent[slot].bits = bits;
        strcpy(recent[slot].text, text); /* It has at most 24 characters. */
        PyMem_Free(text);
    }
    return append(out, recent[slot].text, strlen(recent[slot].text));
}

/* Every part is followed by a comma, and the last one gives way to the bracket. */
static bool print_end(Buffer *out, char bracket) {
    out->size -= out->bytes[out->size - 1] == ',';
    return print_mark(out, bracket);
}

static bool print_parts(Buffer *out, Reader *in, const Descriptor *type) {
    bool is_record = type->kind == RECORD;
    if (!print_mark(out, is_record ? '{' : '[')) return false;
    for (const Part *part = type->parts; part < type->parts + type->count; part++) {
        if (part->fallback && in->masked && !*in->next++) continue;
        if (!append_bytes(out, part->key_text) || !print_value(out, in, part->type) || !print_mark(out, ','))
            return false;
    }
    return print_end(out, is_record ? '}' : ']');
}

static bool print_items(Buffer *out, Reader *in, const Descriptor *type) {
    bool is_object = type->kind == OBJECT;
    if (!print_mark(out, is_object ? '{' : '[')) return false;
    for (int64_t left = type->kind == ARRAY ? type->high : *in->next++; left; left--) {
        if (!(type->kind == PAIRS ? print_parts(out, in, type) : print_value(out, in, type->parts->type)))
            return false;
        if (is_object && !(print_mark(out, ':') && print_value(out, in, type->parts[1].type))) return false;
        if (!print_mark(out, ',')) return false;
    }
    return print_end(out, is_object ? '}' : ']');
}

static bool print_value(Buffer *out, Reader *in, const Descriptor *type) {
    switch (type->kind) {
    case INTEGER:
    case REFERENCE: return print_integer(out, *in->next++);
    case BOOLEAN: return *in->next++ ? append(out, "true", 4) : append(out, "false", 5);
    case REAL: return print_real(out, take_real(in));
    case NAME: return append_bytes(out, PyTuple_GET_ITEM(type->name_texts, *in->next++));
    case OPTIONAL: return *in->next++ ? print_value(out, in, type->parts->type) : append(out, "null", 4);
    case TUPLE:
    case RECORD: return print_parts(out, in, type);
    default: return print_items(out, in, type);
    }
}
