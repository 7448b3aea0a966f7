// Plays the scripted game that the first argument names, and then misuses a world in every way that it can refuse.

#include <cjson/cJSON.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "combinatory.h"

static int passed, failed;

static void check(bool holds, const char *what) {
    *(holds ? &passed : &failed) += 1;
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
    }
}

#define CHECK(holds) check(holds, #holds)
#define GIVES(status, call) check((call) == COMBINATORY_STATUS_##status, #call " gives " #status)
#define FIELD cJSON_GetObjectItem

static const char *text(const cJSON *object, const char *name) {
    const char *value = cJSON_GetStringValue(FIELD(object, name));
    return value ? value : "?";
}

static long long number(const cJSON *object, const char *name) {
    return (long long)cJSON_GetNumberValue(FIELD(object, name));
}

static CombinatoryWorld world;

// The latest answer. Its buffer is no larger than it must be, so that the sanitizer sees any write past it.
static struct {
    char *buffer;
    cJSON *json;
    const uint8_t *bytes;
    size_t byte_count;
} answer;

static void forget_answer(void) {
    free(answer.buffer);
    cJSON_Delete(answer.json);
}

// Gives the result, which lasts until the next request, or NULL if the request is refused.
static const cJSON *send(const char *request, size_t length) {
    CombinatoryCall call;
    size_t size = 0;
    if (combinatory_world_call(world, request, length, &call) || combinatory_call_run(call, 1, &size)) {
        abort();
    }
    forget_answer();
    answer.buffer = malloc(size + 1);
    if (!answer.buffer || combinatory_call_read(call, answer.buffer, size + 1) || combinatory_call_free(call)) {
        abort();
    }
    size_t line = strcspn(answer.buffer, "\n") + 1;
    answer.json = cJSON_ParseWithLength(answer.buffer, line);
    answer.bytes = (const uint8_t *)answer.buffer + line;
    answer.byte_count = size - line;
    return FIELD(answer.json, "result");
}

// The params are given as for `printf`, with ' in place of ".
static const cJSON *ask(const char *method, const char *params, ...) {
    char format[512], request[4096];
    snprintf(format, sizeof format, "{'method': '%s', 'params': {%s}}", method, params);
    for (char *quote = strchr(format, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    va_list values;
    va_start(values, params);
    vsnprintf(request, sizeof request, format, values);
    va_end(values);
    return send(request, strlen(request));
}

// The line of the transcript that comes next.
static const cJSON *expected;

static void write_line(const char *format, ...) {
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    check(expected && strcmp(line, expected->valuestring) == 0, line);
    expected = expected ? expected->next : NULL;
}

static void reopen(void) {
    static const char head[] = "{\"method\": \"open\"}\n";
    ask("save", "");
    size_t length = strlen(head) + answer.byte_count;
    char *request = malloc(length);
    if (!request) {
        abort();
    }
    memcpy(request, head, strlen(head));
    memcpy(request + strlen(head), answer.bytes, answer.byte_count);
    GIVES(OK, combinatory_world_free(world));
    GIVES(OK, combinatory_world_new(&world));
    CHECK(send(request, length));
    free(request);
}

static void walk(const cJSON *leg) {
    int decided = 0;
    char theme[32] = "?";
    for (int step = 0; step < number(leg, "steps"); step++) {
        long long x = number(leg, "x") + step * number(leg, "dx");
        long long y = number(leg, "y") + step * number(leg, "dy");
        bool builds = strcmp(theme, text(leg, "builds_in")) == 0;
        if (builds) {
            ask("edit", "'edits': [{'x': %lld, 'y': %lld, 'kind': %d}]", x, y + 1, COMBINATORY_TILE_KIND_FIRST_OWN);
        }
        const cJSON *outcome =
            ask("turn", "'player': '%s', 'x': %lld, 'y': %lld, 'radius': 6, 'motion': '%s', 'cues_for': [%s]",
                text(leg, "player"), x, y, text(leg, "motion"), builds ? "\"built\"" : "");
        decided += cJSON_GetArraySize(FIELD(outcome, "decided"));
        snprintf(theme, sizeof theme, "%s", text(FIELD(outcome, "underfoot"), "theme"));
    }
    write_line("%s decided %d and is in %s", text(leg, "player"), decided, theme);
}

static void offer_songs(const char *player, const cJSON *songs) {
    char kinds[256] = "";
    for (const cJSON *kind = FIELD(songs, "kinds")->child; kind; kind = kind->next) {
        size_t used = strlen(kinds);
        snprintf(kinds + used, sizeof kinds - used, "{\"name\": \"%s\"}%s", kind->valuestring, kind->next ? "," : "");
    }
    ask("catalogue", "'name': 'songs', 'catalogue': {'kinds': [%s], 'genes': [{'name': '%s', 'min': %lld, 'max': %lld}]}",
        kinds, text(songs, "gene"), number(songs, "min"), number(songs, "max"));
    long long sum = 0;
    for (int count = 0; count < number(songs, "offers"); count++) {
        const cJSON *offer = ask("offer", "'player': '%s', 'catalogue': 'songs'", player);
        sum += number(FIELD(offer, "genes"), text(songs, "gene"));
        const char *reception = strcmp(text(offer, "kind"), text(songs, "skips")) == 0 ? "turned_away" : "accepted";
        char *json = cJSON_PrintUnformatted(offer);
        ask("receive", "'player': '%s', 'catalogue': 'songs', 'offer': %s, 'reception': '%s'", player, json, reception);
        free(json);
    }
    write_line("genes %lld", sum);
}

static void write_tiles(const char *player, const cJSON *area) {
    char *json = cJSON_PrintUnformatted(area);
    const cJSON *tiles = ask("tiles", "'player': '%s', 'area': %s", player, json);
    free(json);
    long long count = number(area, "width") * number(area, "height");
    for (int array = COMBINATORY_TILE_ARRAY_KINDS; array <= COMBINATORY_TILE_ARRAY_VISIBILITY; array++) {
        long long hash = 0;
        for (long long index = 0; index < count; index++) {
            hash = (hash * 31 + answer.bytes[array * count + index]) % 1000000007;
        }
        write_line("array %lld", hash);
    }
    char themes[1024] = "";
    for (const cJSON *region = FIELD(tiles, "regions")->child; region; region = region->next) {
        size_t used = strlen(themes);
        snprintf(themes + used, sizeof themes - used, " %s", text(region, "theme"));
    }
    write_line("%d sites in%s", cJSON_GetArraySize(FIELD(tiles, "sites")), themes);
}

static void write_beliefs(const cJSON *beliefs) {
    for (const cJSON *kind = FIELD(beliefs, "kinds")->child; kind; kind = kind->next) {
        write_line("%s %s %lld", text(kind, "feeling"), text(kind, "name"), number(kind, "score"));
    }
    for (const cJSON *sentence = FIELD(beliefs, "explanation")->child; sentence; sentence = sentence->next) {
        write_line("%s", sentence->valuestring);
    }
}

static void play(const cJSON *script) {
    expected = FIELD(script, "transcript")->child;
    GIVES(OK, combinatory_world_new(&world));
    char *themes = cJSON_Print(FIELD(script, "themes")), *structure = cJSON_Print(FIELD(script, "structure"));
    CHECK(ask("create", "'seed': %lld, 'themes': %s, 'structures': [%s]", number(script, "seed"), themes, structure));
    free(themes);
    free(structure);

    const cJSON *first = FIELD(script, "players")->child;
    for (const cJSON *player = first; player; player = player->next) {
        ask("join", "'player': '%s'", player->valuestring);
    }
    for (const cJSON *leg = FIELD(script, "legs")->child; leg; leg = leg->next) {
        walk(leg);
        reopen();
    }
    offer_songs(first->valuestring, FIELD(script, "songs"));
    write_tiles(first->valuestring, FIELD(script, "area"));
    for (const cJSON *player = first; player; player = player->next) {
        write_beliefs(ask("beliefs", "'player': '%s'", player->valuestring));
    }
    write_beliefs(ask("beliefs", "'player': '%s', 'catalogue': 'songs'", first->valuestring));
    CHECK(expected == NULL);
}

static void misuse(void) {
    CHECK(!ask("create", "'seed': 1, 'themes': [{'name': 'sun', 'style': {'light': 40}}]"));
    CHECK(strstr(text(answer.json, "error"), "light is 40"));
    CHECK(!send("\xff", 1) && !send("", 0));

    CombinatoryCall call = 1;
    GIVES(NULL_POINTER, combinatory_world_new(NULL));
    GIVES(NULL_POINTER, combinatory_world_call(world, NULL, 0, &call));
    CHECK(call == 0);
    GIVES(NULL_POINTER, combinatory_world_call(world, "{}", 2, NULL));
    GIVES(TOO_LONG, combinatory_world_call(world, "{}", SIZE_MAX, &call));

    // An answer outlives its world, and neither kind of handle passes for the other.
    GIVES(OK, combinatory_world_call(world, "{}", 2, &call));
    GIVES(STALE_HANDLE, combinatory_call_free(world));
    GIVES(OK, combinatory_world_free(world));
    const CombinatoryWorld stale[] = {world, 0, call};
    for (size_t i = 0; i < sizeof stale / sizeof *stale; i++) {
        CombinatoryCall none;
        GIVES(STALE_HANDLE, combinatory_world_call(stale[i], "{}", 2, &none));
        GIVES(STALE_HANDLE, combinatory_world_free(stale[i]));
    }
    char buffer[1024];
    GIVES(OK, combinatory_call_read(call, buffer, sizeof buffer));
    GIVES(OK, combinatory_call_free(call));
}

int main(int count, char **arguments) {
    static char file_text[1 << 16];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (!file) {
        fputs("usage: world SCRIPT\n", stderr);
        return 2;
    }
    cJSON *script = cJSON_ParseWithLength(file_text, fread(file_text, 1, sizeof file_text, file));
    fclose(file);
    play(script);
    misuse();
    forget_answer();
    cJSON_Delete(script);

    printf("C, the world: %d passed, %d failed\n", passed, failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
