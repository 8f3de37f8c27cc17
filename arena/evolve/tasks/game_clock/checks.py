from solution import clock

assert clock(0) == "0:00"
assert clock(3599) == "59:59"
assert clock(3661) == "1:01:01"
assert clock(-5) == "-0:05"
