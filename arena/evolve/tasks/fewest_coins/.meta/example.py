def fewest(price: int, coins: list[int]) -> int:
    reached, count = {0}, 0
    while reached and price not in reached:
        reached, count = (
            {total + coin for total in reached for coin in coins if total + coin <= price},
            count + 1,
        )
    return count if reached else -1
