// Loaded into a CLI under measurement, which then ends its stderr with its peak memory in kilobytes.
process.on("exit", () => console.error(process.resourceUsage().maxRSS));
