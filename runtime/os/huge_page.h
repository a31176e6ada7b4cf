// Memory in large pages, in which objects that are visited out of order miss the TLB less often.
#ifndef TR_OS_HUGE_PAGE_H
#define TR_OS_HUGE_PAGE_H

// The header is left to malloc, so that a block and its bookkeeping fill exactly one page.
enum { TR_HUGE_PAGE = 1 << 21, TR_HUGE_PAGE_HEADER = 64, TR_HUGE_PAGE_ROOM = TR_HUGE_PAGE - TR_HUGE_PAGE_HEADER };

// TR_HUGE_PAGE_ROOM bytes, mapped as one page if the system allows it. Free them with free().
void *tr_alloc_huge_page(void);

#endif
