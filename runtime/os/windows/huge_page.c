#include "os/huge_page.h"

#include "base/memory.h"

// Windows gives large pages only to a user with a special privilege.
void *tr_alloc_huge_page(void) {
    return tr_alloc(TR_HUGE_PAGE_ROOM);
}
