# Read as llama.cpp's own project begins. llama-cpp-python forces this on in the cache, although
# nothing loads the library; a plain variable hides the cached one.
set(LLAMA_BUILD_COMMON OFF)
