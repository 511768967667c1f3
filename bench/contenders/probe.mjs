// Loaded ahead of a server with --import. It reports the heap on SIGUSR2, and can stand in for a cgroup's limit.
const limitMib = Number(process.env.BENCH_MEMORY_MIB);
if (limitMib) process.constrainedMemory = () => limitMib * 2 ** 20;

process.on("SIGUSR2", () => {
  globalThis.gc();
  // Finalizers run between the two collections.
  setTimeout(() => {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    console.log(JSON.stringify({ msg: "heap", bytes: heapUsed + external }));
  }, 50);
});
