/* A book is a list of layouts by rising price. Since towers sell for nine tenths of their price, a bot can
   always hold the dearest layout that its wealth allows, and change to another when that changes. */
#ifndef BOOK_H
#define BOOK_H

#include "layout.h"

enum { MOST_STAGES = 8 };

/* In player 0's coordinates. A producer's site is only where it would rather be. */
typedef struct {
    int x, y, type;
} Wish;
typedef Wish Stage[MOST_TOWERS];

typedef struct {
    Layout stages[MOST_STAGES];
    int count, current;
} Book;

static const int RESERVE = -12; // tune: -30 to 100
static const int LOYALTY = 60;  // tune: 0 to 120

static inline Book read_book(const Stage *stages, int count) {
    Book book = {.count = count};
    for (int at = 0; at < count; at++)
        for (const Wish *wish = stages[at]; wish->x; wish++)
            want(&book.stages[at], cell_at(wish->x, wish->y), wish->type);
    return book;
}

/* A stage once reached is kept at a lower wealth, or each storm would be followed by a costly rebuilding. */
static inline const Layout *current_stage(Book *book, const Front *front) {
    int stage = 0;
    for (int at = 1; at < book->count; at++) {
        int needed =
            layout_price(&book->stages[at]) * 93 / 100 + RESERVE - (at <= book->current ? LOYALTY : 0);
        if (wealth(front) >= (float)needed) stage = at;
    }
    book->current = stage;
    return &book->stages[stage];
}

#endif
