// Takes one turn in a tile world, and prints what the player sees. `ask` is all the glue that a game needs.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "combinatory.h"

enum { WIDTH = 41, HEIGHT = 21 };

// Gives the answer, for the caller to `free`. If there is none, it says why and ends the program.
static char *ask(CombinatoryWorld world, const char *request) {
    CombinatoryCall call;
    size_t length = 0;
    char *answer = NULL;

    CombinatoryStatus status = combinatory_world_call(world, request, strlen(request), &call);
    if (status == COMBINATORY_STATUS_OK) {
        status = combinatory_call_run(call, 1, &length);
    }
    if (status == COMBINATORY_STATUS_OK) {
        answer = malloc(length + 1);
        status = combinatory_call_read(call, answer, length + 1);
    }
    combinatory_call_free(call);

    if (status != COMBINATORY_STATUS_OK || !answer) {
        fprintf(stderr, "combinatory: %s\n", combinatory_status_text(status));
        exit(EXIT_FAILURE);
    }
    if (strncmp(answer, "{\"result\"", strlen("{\"result\"")) != 0) {
        fprintf(stderr, "combinatory: %s", answer);
        exit(EXIT_FAILURE);
    }
    return answer;
}

int main(void) {
    CombinatoryWorld world = 0;
    combinatory_world_new(&world);
    free(ask(world, "{\"method\": \"create\", \"params\": {\"seed\": 7}}"));
    free(ask(world, "{\"method\": \"join\", \"params\": {\"player\": \"one\"}}"));
    free(ask(world, "{\"method\": \"turn\", \"params\": {\"player\": \"one\", \"x\": 20, \"y\": 10, \"radius\": 10}}"));
    char *answer = ask(world, "{\"method\": \"tiles\", \"params\": {\"player\": \"one\", "
                              "\"area\": {\"x\": 0, \"y\": 0, \"width\": 41, \"height\": 21}}}");

    // The arrays follow the line of JSON.
    const uint8_t *arrays = (const uint8_t *)answer + strcspn(answer, "\n") + 1;
    const uint8_t *kinds = arrays + COMBINATORY_TILE_ARRAY_KINDS * WIDTH * HEIGHT;
    const uint8_t *visibility = arrays + COMBINATORY_TILE_ARRAY_VISIBILITY * WIDTH * HEIGHT;
    for (int index = 0; index < WIDTH * HEIGHT; index++) {
        putchar(visibility[index] ? " .%*~\"$#"[kinds[index]] : ' ');
        if (index % WIDTH == WIDTH - 1) {
            putchar('\n');
        }
    }
    free(answer);
    combinatory_world_free(world);
    return EXIT_SUCCESS;
}
