#ifndef COMBINATORY_H
#define COMBINATORY_H

/* Written by cbindgen from bindings/c/src. Do not edit. */

#include <stddef.h>
#include <stdint.h>

// The longest request, in bytes.
#define COMBINATORY_MAX_REQUEST (1 << 28)

// Whether the library was used rightly. What the engine thinks of a request is in its answer.
enum CombinatoryStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // All is well.
  COMBINATORY_STATUS_OK = 0,
  // A pointer is null.
  COMBINATORY_STATUS_NULL_POINTER = 1,
  // The request is not UTF-8.
  COMBINATORY_STATUS_NOT_UTF8 = 2,
  // The request is longer than `COMBINATORY_MAX_REQUEST`.
  COMBINATORY_STATUS_TOO_LONG = 3,
  // The call or world was freed, or never made.
  COMBINATORY_STATUS_STALE_HANDLE = 4,
  // The call has no answer until it has been run.
  COMBINATORY_STATUS_NOT_RUN = 5,
  // The buffer cannot hold the answer and its NUL.
  COMBINATORY_STATUS_BUFFER_TOO_SMALL = 6,
  // The engine has a fault. The call may still be freed, and other calls are unharmed.
  COMBINATORY_STATUS_INTERNAL = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CombinatoryStatus CombinatoryStatus;
#else
typedef int32_t CombinatoryStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The arrays after the first line of the answer to `tiles`, in order. Each has a byte for each tile, row by row.
enum CombinatoryTileArray
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A `CombinatoryTileKind`, or a kind of your own.
  COMBINATORY_TILE_ARRAY_KINDS,
  // An index into the answer's `regions`.
  COMBINATORY_TILE_ARRAY_REGIONS,
  // 0, or 1 more than an index into the `deposits` of the tile's region.
  COMBINATORY_TILE_ARRAY_DEPOSITS,
  // 0, or the ASCII character that a structure drew it with.
  COMBINATORY_TILE_ARRAY_SYMBOLS,
  // A random byte that is always the same for the tile, to vary its art.
  COMBINATORY_TILE_ARRAY_GRAINS,
  // 1 for floor that is slippery.
  COMBINATORY_TILE_ARRAY_SLIPPERY,
  // 0 if the player has not seen it, 1 if they have, and 2 if it is in view.
  COMBINATORY_TILE_ARRAY_VISIBILITY,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CombinatoryTileArray CombinatoryTileArray;
#else
typedef uint8_t CombinatoryTileArray;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a tile is.
enum CombinatoryTileKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // In a region that is not decided.
  COMBINATORY_TILE_KIND_UNKNOWN,
  // Open ground.
  COMBINATORY_TILE_KIND_FLOOR,
  // Solid.
  COMBINATORY_TILE_KIND_ROCK,
  // Solid, with a deposit.
  COMBINATORY_TILE_KIND_ORE,
  // Open, and wet.
  COMBINATORY_TILE_KIND_POOL,
  // Open ground on which something grows.
  COMBINATORY_TILE_KIND_FLORA,
  // Open ground with a deposit on it.
  COMBINATORY_TILE_KIND_ITEM,
  // Solid, and drawn by a structure.
  COMBINATORY_TILE_KIND_WALL,
  // The kinds from this one to 255 mean whatever your game likes.
  COMBINATORY_TILE_KIND_FIRST_OWN = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CombinatoryTileKind CombinatoryTileKind;
#else
typedef uint8_t CombinatoryTileKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Names one request and its answer. It is a number that is never used twice, and never 0. Any thread may use it.
typedef uint64_t CombinatoryCall;

// Names one tile world, in the same way. Requests from several threads take turns.
typedef uint64_t CombinatoryWorld;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes a call from a request, `{"method": ..., "params": ...}`, of `length` bytes of UTF-8. The text is copied.
//
// The caller owns the handle written to `call`, and gives it up with `combinatory_call_free`. On failure that handle
// is 0, which names no call.
//
// # Safety
// `request` is null or points to `length` readable bytes. `call` is null or writable.
CombinatoryStatus combinatory_call_new(const char *request, size_t length, CombinatoryCall *call);

// Works out the answer on up to `threads` threads, the calling one among them, and writes its length in bytes to
// `length`. With 1 it starts no thread, and 0 means one for each core.
//
// A request that the engine refuses is still answered, with a `code` and an `error` in place of a `result`. Running a
// call again gives the same length, and does no work.
//
// # Safety
// `length` is null or writable.
CombinatoryStatus combinatory_call_run(CombinatoryCall call, uint32_t threads, size_t *length);

// Copies the answer, and a terminating NUL, to the caller's `buffer`. So `capacity` must exceed the answer's length.
//
// # Safety
// `buffer` is null or points to `capacity` writable bytes.
CombinatoryStatus combinatory_call_read(CombinatoryCall call, char *buffer, size_t capacity);

// Stops a call soon, from any thread, before or while it runs. It is then answered as when a budget runs out.
CombinatoryStatus combinatory_call_cancel(CombinatoryCall call);

// Gives up a call, and cancels it if another thread is running it. Its handle is stale from then on.
CombinatoryStatus combinatory_call_free(CombinatoryCall call);

// Says what a status means, in English. The text is static, and is not freed.
const char *combinatory_status_text(int32_t status);

// Makes room for a world, which is empty until the request `create` or `open`.
//
// The caller owns the handle written to `world`, and gives it up with `combinatory_world_free`.
//
// # Safety
// `world` is null or writable.
CombinatoryStatus combinatory_world_new(CombinatoryWorld *world);

// Has a world answer a request, `{"method": ..., "params": ...}`, of `length` bytes. For `open`, a newline and the save
// follow the JSON.
//
// It writes a call that has already been run to `call`. Get the answer's length from `combinatory_call_run`, and then
// read and free it as any other. The answer is a line of JSON, followed by bytes for `tiles` and `save`.
//
// # Safety
// `request` is null or points to `length` readable bytes. `call` is null or writable.
CombinatoryStatus combinatory_world_call(CombinatoryWorld world,
                                         const char *request,
                                         size_t length,
                                         CombinatoryCall *call);

// Gives up a world. Its handle is stale from then on, and its answers can still be read.
CombinatoryStatus combinatory_world_free(CombinatoryWorld world);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* COMBINATORY_H */
