import { parentPort, workerData } from 'node:worker_threads'
import { readMembers } from './member-sheet/read-members.ts'

parentPort?.postMessage(readMembers(workerData))
