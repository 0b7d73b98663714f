import type { ModelEndpoint } from '../../platform/ai-config.ts'

/** Yandex AI Studio is known by its models' names, which hold the folder that it also wants in a header. */
export function modelHeaders({ key, model }: ModelEndpoint): Record<string, string> {
  const folder = /^(?:gpt|art|ds):\/\/([\w-]+)\//.exec(model)?.[1]
  const isIamToken = key?.startsWith('t1.')
  return {
    ...(key && { authorization: `${folder && !isIamToken ? 'Api-Key' : 'Bearer'} ${key}` }),
    ...(folder && { 'openai-project': folder, 'x-data-logging-enabled': 'false' }),
  }
}
