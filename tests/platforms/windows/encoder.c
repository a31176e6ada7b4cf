// Stands in for ffmpeg.exe. It copies its input to the file that its last argument names, which it opens as ffmpeg
// does.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <wchar.h>

int wmain(int count, wchar_t **words) {
    FILE *file = _wfopen(words[count - 1] + wcslen(L"file:"), L"wb");
    if (!file || _setmode(_fileno(stdin), _O_BINARY) < 0) {
        return 1;
    }
    static char bytes[1 << 16];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;) {
        (void)fwrite(bytes, 1, size, file);
    }
    return fclose(file) != 0;
}
