/* Preloaded, it makes named pipes in the current folder answer as /dev/input/js0, js1 and so on.
   They are Xbox pads, but for js2, which is a mouse. */
#define _GNU_SOURCE
#include <linux/joystick.h>
#include <stdarg.h>
#include <string.h>
#include <sys/syscall.h>

long syscall(long, ...);
enum { HERE = -100, MOST_FILES = 1024 };
static char numbers[MOST_FILES];

static const char *redirected(const char *path) {
    return strncmp(path, "/dev/input/js", 13) ? path : path + 11;
}

int open(const char *path, int flags, int mode) {
    int file = syscall(SYS_openat, HERE, redirected(path), flags, mode);
    if (file >= 0 && file < MOST_FILES) numbers[file] = redirected(path) == path ? 0 : path[13];
    return file;
}

int open64(const char *path, int flags, int mode) { return open(path, flags, mode); }

int access(const char *path, int mode) {
    return syscall(SYS_faccessat, HERE, redirected(path), mode);
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    char *answer = va_arg(rest, char *);
    va_end(rest);
    static const __u8 axes[ABS_CNT] = {
        ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
    static const __u16 pad[KEY_MAX - BTN_MISC + 1] = {
        BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START};
    static const __u16 mouse[KEY_MAX - BTN_MISC + 1] = {BTN_LEFT, BTN_RIGHT};
    switch (request) {
    case JSIOCGAXES:
    case JSIOCGBUTTONS: *answer = 8; return 0;
    case JSIOCGAXMAP: memcpy(answer, axes, sizeof axes); return 0;
    case JSIOCGBTNMAP: memcpy(answer, numbers[file] == '2' ? mouse : pad, sizeof pad); return 0;
    }
    return syscall(SYS_ioctl, file, request, answer);
}
