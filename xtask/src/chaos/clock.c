/* Shifts the time of day of one process by the seconds in the file that CLOCK_SHIFT names. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static int (*true_time)(clockid_t, struct timespec *);
static const volatile int64_t *shift;

__attribute__((constructor)) static void start(void) {
    int file = open(getenv("CLOCK_SHIFT"), O_RDONLY);
    shift = mmap(NULL, sizeof *shift, PROT_READ, MAP_SHARED, file, 0);
    true_time = dlsym(RTLD_NEXT, "clock_gettime");
    if (shift == MAP_FAILED || !true_time) abort();
    close(file);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int failed = true_time(clock, time);
    if (!failed && clock == CLOCK_REALTIME) time->tv_sec += *shift;
    return failed;
}
