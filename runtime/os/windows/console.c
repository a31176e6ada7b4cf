// A game is linked as a windowed program, which Windows gives no console.
#include "os/console.h"

#include "base/memory.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <string.h>
#include <wchar.h>

enum { SHOWN_BYTES = 1500, TITLE_LENGTH = 256 };

static bool keeps_errors; // standard error is a temporary file, since nobody would see it
static wchar_t box_title[TITLE_LENGTH];
static UINT earlier_code_page;

static bool leads_somewhere(FILE *stream) {
    HANDLE handle = tr_win_handle(stream);
    return handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

// It allocates nothing, since it also runs when memory has run out.
static void show_errors(void) {
    char bytes[SHOWN_BYTES + 1] = "";
    bool is_cut = fseek(stderr, -SHOWN_BYTES, SEEK_END) == 0;
    if (!is_cut) {
        (void)fseek(stderr, 0, SEEK_SET);
    }
    bytes[fread(bytes, 1, SHOWN_BYTES, stderr)] = '\0';
    const char *line_end = is_cut ? strchr(bytes, '\n') : NULL;
    const char *text = line_end && line_end[1] ? line_end + 1 : bytes;
    wchar_t wide[SHOWN_BYTES + 1];
    MultiByteToWideChar(CP_UTF8, 0, *text ? text : "The game has failed.", -1, wide, SHOWN_BYTES + 1);
    ClipCursor(NULL);
    MessageBoxW(NULL, wide, box_title, MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST | MB_TASKMODAL);
}

static void on_abort(int number) {
    (void)number;
    tr_console_close(true);
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash) {
    uintptr_t offset = (uintptr_t)crash->ExceptionRecord->ExceptionAddress - (uintptr_t)GetModuleHandleW(NULL);
    (void)fprintf(stderr, "The game has crashed: exception %#lx at offset %#zx.\n",
                  crash->ExceptionRecord->ExceptionCode, (size_t)offset);
    tr_console_close(true);
    return EXCEPTION_EXECUTE_HANDLER;
}

// How wine 8 lays out a FILE.
typedef struct WineFile {
    char *next;
    int count;
    char *buffer;
    int flags, descriptor;
} WineFile;

// Unlike Windows, wine 8 reopens no stream that has no descriptor, so there it is first given its usual one.
static bool reopen(FILE *stream, const wchar_t *path, const wchar_t *mode) {
    WineFile *inside = (WineFile *)(void *)stream;
    bool is_wine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != NULL;
    if (is_wine && _fileno(stream) < 0 && inside->descriptor == _fileno(stream)) {
        inside->descriptor = stream == stdin ? 0 : stream == stdout ? 1 : 2;
    }
    return _wfreopen(path, mode, stream) != NULL;
}

// The mode's D removes the file when the process ends, however it does.
static bool keep_errors(void) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    return GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"tr", 0, path) &&
           reopen(stderr, path, L"w+bTD");
}

// Pipes and files stay. The other streams go to the console that the game was started from, if there is one.
static void connect_streams(void) {
    struct {
        FILE *file;
        const wchar_t *console, *mode;
        bool is_given;
    } streams[] = {{stdin, L"CONIN$", L"rb", leads_somewhere(stdin)},
                   {stdout, L"CONOUT$", L"w+b", leads_somewhere(stdout)},
                   {stderr, L"CONOUT$", L"w+b", leads_somewhere(stderr)}};
    AttachConsole(ATTACH_PARENT_PROCESS);
    earlier_code_page = GetConsoleOutputCP();
    for (size_t i = 0; i < TR_COUNT_OF(streams); i++) {
        FILE *file = streams[i].file;
        if (streams[i].is_given) {
            (void)fflush(file == stdin ? NULL : file);
            (void)_setmode(_fileno(file), _O_BINARY);
        } else if (earlier_code_page) {
            (void)reopen(file, streams[i].console, streams[i].mode);
        } else {
            keeps_errors = file == stderr && keep_errors();
        }
    }
    SetConsoleOutputCP(CP_UTF8);
}

void tr_console_open(const char *title) {
    MultiByteToWideChar(CP_UTF8, 0, title, -1, box_title, TITLE_LENGTH - 1);
    // A game's own fopen then keeps line endings as they are, as it does everywhere else.
    (void)_set_fmode(_O_BINARY);
    connect_streams();
    (void)setvbuf(stderr, NULL, _IONBF, 0);
    // Each call then makes one write, with its characters whole.
    if (_fileno(stdout) >= 0 && _isatty(_fileno(stdout))) {
        (void)setvbuf(stdout, NULL, _IONBF, 0);
    }
    (void)signal(SIGABRT, on_abort);
    SetUnhandledExceptionFilter(on_crash);
}

void tr_console_close(bool failed) {
    (void)fflush(stdout);
    if (failed && keeps_errors) {
        keeps_errors = false;
        show_errors();
    }
    if (earlier_code_page) {
        SetConsoleOutputCP(earlier_code_page);
    }
}
