// Stands between the standard headers and many variants of one program, so that each can run in
// turn in one process. witness.c calls guohezu_run.
#define main(...) guohezu_main()
#define fclose(file) 0
#define system(command) 0
#define sync_with_stdio(...) sync_with_stdio(true)
// A stray index lands here, and not in the next variant's tables.
#define PADDING char guohezu_padding[1 << 15];

#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
#define CLEAR_STREAMS std::cin.clear();
#else
#define CLEAR_STREAMS
#endif
#define RUN_VARIANT(...) extern "C" int guohezu_run(int variant) { CLEAR_STREAMS switch (variant) { __VA_ARGS__ } return 1; }
