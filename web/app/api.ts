import {
  keepPreviousData,
  QueryClient,
  type UseMutationOptions,
  useMutation,
  useQuery,
} from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import type { Contract, Reply } from '#schema/api/contract.ts'
import { hasCode } from '#schema/api/errors.ts'
import { exceededLimit } from '../ui/error-text.ts'
import { saveFile } from '../ui/save-file.ts'
import { toastError } from '../ui/toast.ts'
import { send } from './http.ts'
import { showLimit } from './limit.ts'
import type { Input } from './request.ts'
import { accessToken, refresh, useSignIn } from './sign-in-state.ts'
import type { UploadWatch } from './upload.ts'

const RETRY_MS = 5000

// "always": on a Wi-Fi with no internet a browser may call itself offline while our server is in reach.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && hasCode(error, 'unavailable'),
    },
    mutations: { networkMode: 'always', onError: toastError },
  },
})

/** For a mutation whose error is shown beside its form, in place of the toast. */
export const SHOWN_IN_FORM = { onError: () => {} }

useSignIn.subscribe((now, before) => {
  if (now.current?.user.id !== before.current?.user.id) queryClient.clear()
})

/** On a 401 it refreshes the token once and tries once more. */
async function callWithToken<Call extends Contract>(
  contract: Call,
  input: Input<Call>,
  watch?: UploadWatch,
): Promise<Reply<Call>> {
  const token = await accessToken()
  try {
    return await send(contract, input, { token, watch })
  } catch (error) {
    if (!hasCode(error, 'token_expired')) throw error
    return send(contract, input, { token: await accessToken(true), watch })
  }
}

/** Makes a call. A 402 opens the limit dialog, and is thrown like any other error. */
export async function call<Call extends Contract>(
  contract: Call,
  input: Input<Call>,
  watch?: UploadWatch,
): Promise<Reply<Call>> {
  if (contract.guest) return send(contract, input)
  try {
    return await callWithToken(contract, input, watch)
  } catch (error) {
    if (hasCode(error, 'plan_limit')) {
      showLimit(exceededLimit(error))
      // The plan may have ended since this page heard of it.
      refresh().catch(() => {})
    }
    throw error
  }
}

interface CallOptions<Data> {
  /** Keep showing one page of a list while the next one loads. */
  paged?: boolean
  /** How long to wait before asking again, given the last reply; false for never. */
  poll?: (reply: Data | undefined) => number | false
}

export function useCall<Call extends Contract>(
  contract: Call,
  input: Input<Call>,
  { paged, poll }: CallOptions<Reply<Call>> = {},
) {
  return useQuery<Reply<Call>>({
    queryKey: [contract.path, input],
    queryFn: () => call(contract, input),
    placeholderData: paged ? keepPreviousData : undefined,
    // A page that failed for want of the server mends itself when the server is back.
    refetchInterval: ({ state }) =>
      hasCode(state.error, 'unavailable') ? RETRY_MS : (poll?.(state.data) ?? false),
  })
}

export function refetch(contract: Contract): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [contract.path] })
}

export const refetchAll = (): Promise<void> => queryClient.invalidateQueries()

/** A call that changes what lists show. Whether or not all of it went through, every list is then read again. */
export function useChange<Data, Value = void>(
  mutationFn: (value: Value) => Promise<Data>,
  options: UseMutationOptions<Data, Error, Value> = {},
) {
  return useMutation({
    ...options,
    mutationFn: (value) => mutationFn(value).finally(() => void refetchAll()),
  })
}

type DownloadCall = Contract & { download: true }

// `send` gives a `File` for a download.
export const download = <Call extends DownloadCall>(contract: Call, input: Input<Call>) =>
  call(contract, input) as Promise<File>

export function useDownload<Call extends DownloadCall>(contract: Call, input: Input<Call>) {
  return useMutation({ mutationFn: async () => saveFile(await download(contract, input)) })
}

/** Runs when the page opens, and never again: what it spends, such as a link, works only once. */
export function useOnce(task: () => Promise<unknown>): { isPending: boolean; error?: unknown } {
  const started = useRef(false)
  const [state, setState] = useState<{ isPending: boolean; error?: unknown }>({ isPending: true })
  useEffect(() => {
    if (started.current) return
    started.current = true
    task().then(
      () => setState({ isPending: false }),
      (error: unknown) => setState({ isPending: false, error }),
    )
  })
  return state
}
