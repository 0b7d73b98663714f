// Preloaded into the server under test, to report its own use of the machine on any platform.
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { isMainThread } from 'node:worker_threads'

const SAMPLE_MS = 50

if (isMainThread) {
  const delays = monitorEventLoopDelay()
  delays.enable()
  let recentPeakBytes = 0
  const sample = () => {
    recentPeakBytes = Math.max(recentPeakBytes, process.memoryUsage.rss())
  }
  setInterval(sample, SAMPLE_MS).unref()
  // The longest stall and the recent peak are those since the last report.
  process.on('message', () => {
    sample()
    const rssBytes = process.memoryUsage.rss()
    process.send({ ...process.resourceUsage(), longestStallMs: delays.max / 1e6, rssBytes, recentPeakBytes })
    delays.reset()
    recentPeakBytes = 0
  })
  process.channel?.unref()
}
