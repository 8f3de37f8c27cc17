/* Logs what a kit in C or C++ is told in every_type.rule. The view comes from an imagined state. */
#include <inttypes.h>
#include <stdio.h>

static void text(int number) {
    putchar('"');
    for (const char *at = every_type_text(number); *at; at++)
        printf(*at == '"' || *at == '\\' || *at == '\n' ? "\\u%04x" : "%c", *at);
    putchar('"');
}

static void secret(ActionInEvent one) {
    printf("{\"type\": %d", one.type);
    if (one.private_.some) printf(", \"private\": %d", one.private_.v);
    if (one.mut.some) printf(one.mut.v.some ? ", \"mut\": %d" : ", \"mut\": null", one.mut.v.v);
    printf("}");
}

static void alike(AlikeEvent one) {
    printf("\"Alike\", \"mood\": %s, \"plans\": [", one.mood.some && one.mood.v == Mood_怒 ? "\"怒\"" : "null");
    for (int at = 0; at < one.plans.n; at++) printf("%s", at ? "," : ""), secret(one.plans.v[at]);
    printf("], \"tally\": {"), text(one.tally.v[0].key), printf(": [");
    for (int at = 0; at < one.tally.v[0].value.n; at++) {
        AlikeEventTallyValueItem pair = one.tally.v[0].value.v[at];
        printf("%s[%g, %s]", at ? "," : "", pair.item0, pair.item1 ? "true" : "false");
    }
    printf("]}, \"moods\": {\"%s\": %" PRId64 "}", one.moods.v[0].key ? "怒" : "CALM", one.moods.v[0].value.v);
}

static void echo(const Decision *decision) {
    static State state;
    printf("time left %f\n", decision->time_left);
    if (imagine(&state, decision, 1)) printf("told %s\n", every_type_view_json(&state, 0));
    for (const Event *one = decision->events; one < decision->events + decision->event_count; one++) {
        printf("told {\"event\": ");
        if (one->kind == EVENT_Tick) printf("\"Tick\"");
        if (one->kind == EVENT_Alike) alike(one->as.Alike);
        if (one->kind == EVENT_Move) {
            printf("\"Move\", \"player\": %d, \"secret\": ", one->as.Move.player), secret(one->as.Move.secret);
            if (one->as.Move.bid.some) printf(", \"bid\": %" PRId64, one->as.Move.bid.v);
            printf(", \"said\": "), text(one->as.Move.said);
        }
        printf("}\n");
    }
    for (int at = 0; at < decision->legal_count && !decision->too_many; at++)
        printf("told %s\n", every_type_action_json(&decision->legal[at]));
}

static const Decision *await_and_echo(void) {
    const Decision *decision = await_decision();
    echo(decision);
    return decision;
}

#define await_decision await_and_echo
