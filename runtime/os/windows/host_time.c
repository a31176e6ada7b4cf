#include "os/host_time.h"

#include "os/windows/win32.h"

double tr_host_seconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

// Sleep alone wakes only every 16 ms or so, which is a whole frame.
void tr_host_sleep(double seconds) {
    if (!(seconds > 0)) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER due = {.QuadPart = -1 - (LONGLONG)(seconds * 1e7)}; // from now, in units of 100 ns
    if (timer && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep((DWORD)(seconds * 1e3));
    }
    if (timer) {
        CloseHandle(timer);
    }
}
