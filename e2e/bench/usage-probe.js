// Preloaded into the server under test, to report its own use of the machine on any platform.
process.on('message', () => process.send(process.resourceUsage()))
process.channel?.unref()
