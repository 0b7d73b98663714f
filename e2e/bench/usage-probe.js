// Preloaded into the server under test, to report its own use of the machine on any platform.
import { monitorEventLoopDelay } from 'node:perf_hooks'

const delays = monitorEventLoopDelay()
delays.enable()
// The longest stall is the one since the last report.
process.on('message', () => {
  process.send({ ...process.resourceUsage(), longestStallMs: delays.max / 1e6 })
  delays.reset()
})
process.channel?.unref()
