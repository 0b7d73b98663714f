import { create } from 'zustand'
import {
  createText,
  resizeText,
  rewriteText,
  type TextBoxSize,
  type TONES,
  translateText,
} from '#schema/api/ai-text.ts'
import { call } from '../../../app/api.ts'
import type { Workbench } from '../../editor/workbench.ts'
import type { TextForm } from './target.ts'

export const TASKS = ['create', 'shorten', 'lengthen', 'rewrite', 'translate'] as const

export interface TextOrder {
  task: (typeof TASKS)[number]
  topic: string
  wishes: string
  form: TextForm
  tone: (typeof TONES)[number]
  lang: string
  into: string
}

/** The task that the dialog opens on. */
export const useFirstTask = create<Pick<TextOrder, 'task'>>(() => ({ task: 'create' }))

export function openAiText({ view }: Workbench, task: TextOrder['task']): void {
  useFirstTask.setState({ task })
  view.setState({ editing: null, dialog: 'aiText' })
}

export function requestText(
  { task, topic, wishes, form, tone, lang, into }: TextOrder,
  size: TextBoxSize,
  content: string,
  signal: AbortSignal,
) {
  const watch = { signal, onProgress() {} }
  if (task === 'create')
    return call(createText, { body: { ...size, topic, lang, additional: wishes, type_text: form } }, watch)
  if (task === 'rewrite') return call(rewriteText, { body: { ...size, content, type_text: tone } }, watch)
  if (task === 'translate') return call(translateText, { body: { ...size, content, lang_code: into } }, watch)
  return call(resizeText, { body: { ...size, content, type: task } }, watch)
}
