import { Alert, Anchor, Button, Center, Group, Skeleton, Text, TextInput } from '@mantine/core'
import { IconAlertTriangle, IconPhotoSearch, IconSearch, IconZoomQuestion } from '@tabler/icons-react'
import { useInfiniteQuery, useMutation } from '@tanstack/react-query'
import { type SyntheticEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import {
  SEARCH_LIMITS,
  type SearchService,
  type SearchSource,
  searchPictures,
  takePicture,
} from '#schema/api/ai-pictures.ts'
import { ApiError, hasCode } from '#schema/api/errors.ts'
import { cleanLine } from '#schema/text.ts'
import { call } from '../../../app/api.ts'
import { errorText } from '../../../ui/error-text.ts'
import { Notice } from '../../../ui/Notice.tsx'
import classes from './picker.module.css'
import { grant, usePicker, type Wish } from './picker-state.ts'
import { type Result, ResultGrid } from './ResultGrid.tsx'

/** Well within the life of the results' tokens. */
const FRESH_MS = 3_600_000
const SKELETONS = Array.from({ length: 12 }, (_, at) => at)
const SITES = { pexels: 'https://www.pexels.com', openverse: 'https://openverse.org' }

/** What each service requires to be said beside its results. */
function Terms({ service }: { service: SearchService }) {
  const { t } = useTranslation()
  return service === 'searxng' ? (
    <Text size="sm" c="dimmed">
      {t('picker.search.searxng')}
    </Text>
  ) : (
    <Anchor
      href={SITES[service]}
      target="_blank"
      rel="noopener noreferrer"
      size="sm"
      fw={500}
      w="fit-content"
    >
      {t(`picker.search.${service}`)}
    </Anchor>
  )
}

/** The fault is the picture's or its site's, and another picture will do. */
const isOwnFault = (error: unknown) =>
  error instanceof ApiError && /^(site|address|picture(?!_source))_/.test(error.code)

export function SearchTab({ wish, source }: { wish: Wish; source: SearchSource }) {
  const { t } = useTranslation()
  const query = usePicker(({ queries }) => queries[source])
  const [typed, setTyped] = useState(query)
  const search = useInfiniteQuery({
    queryKey: ['pictures', source, query],
    queryFn: ({ pageParam: page }) => call(searchPictures, { query: { source, query, page } }),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    enabled: query !== '',
    staleTime: FRESH_MS,
    refetchOnWindowFocus: false,
  })
  const take = useMutation({
    mutationFn: ({ token }: Result) => call(takePicture, { body: { token } }),
    onSuccess: (picture) => void grant(wish, picture),
    onError: (error) => void (hasCode(error, 'link_invalid') && search.refetch()),
  })

  const pages = search.data?.pages ?? []
  // Pages overlap when a service's order changes between them.
  const results = [
    ...new Map(pages.flatMap(({ pictures }) => pictures.map((each) => [each.id, each]))).values(),
  ]
  const services = new Set<SearchService>(
    source === 'stock' ? ['pexels'] : pages.map(({ service }) => service),
  )

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!take.isPending) take.reset()
    if (cleanLine(typed) === query && search.isError) void search.refetch()
    usePicker.setState(({ queries }) => ({ queries: { ...queries, [source]: cleanLine(typed) } }))
  }

  function body() {
    if (!query)
      return (
        <Notice
          icon={IconPhotoSearch}
          title={t(`picker.search.start.${source}`)}
          text={t('picker.search.startAbout')}
        />
      )
    if (results.length > 0)
      return (
        <>
          <ResultGrid
            results={results}
            takingId={take.isPending ? take.variables.id : null}
            onTake={take.mutate}
          />
          {search.hasNextPage && (
            <Center mt="md">
              <Button
                variant="default"
                loading={search.isFetchingNextPage}
                onClick={() => search.fetchNextPage()}
              >
                {t('picker.search.more')}
              </Button>
            </Center>
          )}
        </>
      )
    if (search.isFetching)
      return (
        <div className={classes.grid} role="status" aria-label={t('loading')}>
          {SKELETONS.map((at) => (
            <Skeleton key={at} className={classes.skeleton} radius="md" />
          ))}
        </div>
      )
    if (!search.isError)
      return (
        <Notice
          icon={IconZoomQuestion}
          title={t('picker.search.empty')}
          text={t('picker.search.emptyAbout')}
        />
      )
    return (
      <Notice icon={IconAlertTriangle} title={t('picker.search.failed')} text={errorText(search.error)}>
        <Button variant="default" onClick={() => search.refetch()}>
          {t('retry')}
        </Button>
      </Notice>
    )
  }

  const failure = take.error ?? (search.isFetchNextPageError ? search.error : null)
  return (
    <>
      <Group component="form" role="search" gap="xs" wrap="nowrap" onSubmit={submit}>
        <TextInput
          flex={1}
          data-autofocus
          enterKeyHint="search"
          aria-label={t('picker.search.label')}
          placeholder={t('picker.search.placeholder')}
          leftSection={<IconSearch size={16} />}
          maxLength={SEARCH_LIMITS.queryLength}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button type="submit">{t('picker.search.submit')}</Button>
      </Group>
      <div
        key={query}
        className={classes.results}
        data-notice={results.length === 0 && !search.isFetching ? '' : undefined}
        aria-live={results.length > 0 ? 'off' : 'polite'}
      >
        {body()}
      </div>
      {failure && (
        <Alert color="red" py="xs" flex="none">
          {isOwnFault(failure) ? t('picker.search.notTaken') : errorText(failure)}
        </Alert>
      )}
      {[...services].map((service) => (
        <Terms key={service} service={service} />
      ))}
    </>
  )
}
