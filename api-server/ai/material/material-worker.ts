// Reads one file of a teacher's own material into plain text.
import { serveCalls } from '../../platform/worker-channel.ts'
import { readDocument } from './read-document.ts'

const calls = { read: readDocument }

export type MaterialCalls = typeof calls

serveCalls(calls)
