// Solves one level, and prints the answer. `ask` is all the glue that a game needs.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "combinatory.h"

// Gives the answer, for the caller to `free`, or NULL after saying why there is none.
static char *ask(const char *request) {
    CombinatoryCall call;
    size_t length = 0;
    char *answer = NULL;

    CombinatoryStatus status = combinatory_call_new(request, strlen(request), &call);
    if (status == COMBINATORY_STATUS_OK) {
        status = combinatory_call_run(call, 1, &length);
    }
    if (status == COMBINATORY_STATUS_OK) {
        answer = malloc(length + 1);
        status = combinatory_call_read(call, answer, length + 1);
    }
    combinatory_call_free(call);

    if (status != COMBINATORY_STATUS_OK) {
        fprintf(stderr, "combinatory: %s\n", combinatory_status_text(status));
        free(answer);
        return NULL;
    }
    return answer;
}

int main(void) {
    char *answer = ask("{\"method\": \"solve\", \"params\": {\"level\": \"example:garden\"}}");
    if (!answer) {
        return EXIT_FAILURE;
    }
    puts(answer);
    free(answer);
    return EXIT_SUCCESS;
}
