/* A bot for any game: it plays a random legal action. Standard error is its log. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The end of the JSON object that starts here. */
static const char *object_end(const char *at) {
    for (int depth = 0; *at; at++) {
        if (*at == '"')
            for (at++; *at != '"'; at++) at += *at == '\\';
        depth += (*at == '{') - (*at == '}');
        if (depth == 0) return at + 1;
    }
    return at;
}

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) < 0) return 1;
    const char *seed = strstr(line, "\"seed\":");
    srand(seed ? (unsigned)atol(seed + strlen("\"seed\":")) : 0);
    puts("{\"ready\": true, \"wants\": [\"legal\"]}");
    fflush(stdout);

    while (getline(&line, &capacity, stdin) > 0) {
        const char *list = strchr(line, '['), *chosen = NULL;
        if (!list) {
            fputs("this game has too many actions to list\n", stderr);
            return 1;
        }
        int seen = 0;
        for (const char *action = strchr(list, '{'); action; action = strchr(object_end(action), '{'))
            if (rand() % ++seen == 0) chosen = action;
        if (!chosen) return 1;
        printf("%.*s\n", (int)(object_end(chosen) - chosen), chosen);
        fflush(stdout);
    }
    return 0;
}
