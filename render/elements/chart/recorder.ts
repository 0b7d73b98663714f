// Chart.js takes a canvas for its own: it resizes it, clears it and resets its transform. So it draws on this
// stand-in, and what it drew is replayed wherever the chart goes, as vectors.
import type { Size } from '#schema/elements/frame.ts'
import type { Context, Host } from '../../painter.ts'

type Step = (context: Context) => void

const IGNORED = ['setTransform', 'resetTransform', 'clearRect']

export function record(host: Host, size: Size, draw: (context: CanvasRenderingContext2D) => void): Step {
  const steps: Step[] = []
  const saved: Record<string, unknown>[] = []
  let state: Record<string, unknown> = {
    font: '10px sans-serif',
    direction: 'ltr',
    lineWidth: 1,
    globalAlpha: 1,
  }

  function call(name: string, ...values: unknown[]) {
    if (name === 'measureText') return { width: host.measure(String(values[0]), String(state.font)) }
    if (name === 'save') saved.push({ ...state })
    if (name === 'restore') {
      // One restore too many would undo the element's own transform.
      if (saved.length === 0) return
      state = saved.pop() ?? state
    }
    if (!IGNORED.includes(name))
      steps.push((context) => Reflect.apply(Reflect.get(context, name), context, values))
  }

  const canvas = { ...size, getContext: () => recorder }
  const recorder = new Proxy({} as CanvasRenderingContext2D, {
    get(_, name: string) {
      if (name === 'canvas') return canvas
      if (name === 'length') return undefined
      return name in state ? state[name] : (...values: unknown[]) => call(name, ...values)
    },
    set(_, name: string, value: unknown) {
      state[name] = value
      if (name !== 'globalAlpha') steps.push((context) => Reflect.set(context, name, value))
      return true
    },
  })
  draw(recorder)
  while (saved.length > 0) call('restore')
  return (context) => {
    for (const step of steps) step(context)
  }
}
