from solution import unpack

assert unpack("") == ""
assert unpack("12U") == "UUUUUUUUUUUU"
assert unpack("R2(U2(DL))") == "RUDLDLUDLDL"
