import { parentPort, workerData } from 'node:worker_threads'
import { readQuestions } from './read-questions.ts'

parentPort?.postMessage(readQuestions(workerData))
