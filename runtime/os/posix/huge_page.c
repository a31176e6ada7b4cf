#include "os/huge_page.h"

#include "base/memory.h"

#include <stdint.h>

#if defined(__linux__)
#include <linux/mman.h>
#include <sys/mman.h>
#endif

// Linux aligns a mapping of exactly this size, where aligned_alloc would reserve twice as much to be sure.
void *tr_alloc_huge_page(void) {
    char *block = tr_alloc(TR_HUGE_PAGE_ROOM);
#if defined(MADV_COLLAPSE)
    size_t header = (uintptr_t)block % TR_HUGE_PAGE;
    if (header <= TR_HUGE_PAGE_HEADER) {
        (void)madvise(block - header, TR_HUGE_PAGE, MADV_COLLAPSE);
    }
#endif
    return block;
}
