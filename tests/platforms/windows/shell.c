// Starts a game as Windows' own shells do, and prints what its player would see.
//   shell desktop COMMAND   with no streams, as by a double click; prints the message box
//   shell console COMMAND   in a console; presses Ctrl-C once it has printed, and prints the console
//   shell about GAME.exe    prints the version information
#include <stdio.h>
#include <windows.h>

enum { ROOM = 4096, POLL_MS = 20 };

static HANDLE output;

static void print(const wchar_t *text) {
    char bytes[3 * ROOM];
    DWORD size = (DWORD)WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL);
    bytes[size - 1] = '\n';
    WriteFile(output, bytes, size, &size, NULL);
}

static HANDLE start(wchar_t *command) {
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION game = {0};
    if (!CreateProcessW(NULL, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &game)) {
        ExitProcess(99);
    }
    return game.hProcess;
}

static BOOL is_running(HANDLE game) {
    return WaitForSingleObject(game, POLL_MS) == WAIT_TIMEOUT;
}

static int status_of(HANDLE game) {
    DWORD status = 0;
    WaitForSingleObject(game, INFINITE);
    GetExitCodeProcess(game, &status);
    return (int)status;
}

static BOOL CALLBACK print_window(HWND window, LPARAM unused) {
    (void)unused;
    wchar_t text[ROOM] = L"";
    SendMessageW(window, WM_GETTEXT, ROOM, (LPARAM)text);
    print(text);
    return TRUE;
}

static int from_desktop(wchar_t *command) {
    HANDLE game = start(command);
    while (is_running(game)) {
        HWND box = FindWindowW(L"#32770", NULL);
        if (box && IsWindowVisible(box)) {
            print_window(box, 0);
            EnumChildWindows(box, print_window, 0);
            PostMessageW(box, WM_COMMAND, IDOK, 0);
            break;
        }
    }
    return status_of(game);
}

static BOOL WINAPI ignore(DWORD event) {
    return event == CTRL_C_EVENT;
}

static int from_console(wchar_t *command) {
    AllocConsole();
    SetConsoleCtrlHandler(ignore, TRUE);
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, 0);
    HANDLE game = start(command);
    wchar_t text[ROOM] = L" ";
    DWORD count = 0;
    while (text[0] == L' ' && is_running(game)) {
        ReadConsoleOutputCharacterW(screen, text, 1, (COORD){0, 0}, &count);
    }
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    int status = status_of(game);
    ReadConsoleOutputCharacterW(screen, text, ROOM - 1, (COORD){0, 0}, &count);
    print(text);
    return status;
}

static int about(const wchar_t *file) {
    static char block[ROOM];
    const wchar_t *keys[] = {L"\\StringFileInfo\\040904B0\\ProductName", L"\\StringFileInfo\\040904B0\\FileVersion"};
    for (size_t i = 0; i < ARRAYSIZE(keys); i++) {
        void *value = NULL;
        UINT length = 0;
        if (!GetFileVersionInfoW(file, 0, sizeof block, block) || !VerQueryValueW(block, keys[i], &value, &length)) {
            return 1;
        }
        print(value);
    }
    return 0;
}

int wmain(int count, wchar_t **words) {
    output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (count != 3) {
        return 2;
    }
    FreeConsole();
    return words[1][0] == L'd'   ? from_desktop(words[2])
           : words[1][0] == L'c' ? from_console(words[2])
                                 : about(words[2]);
}
