import { Button, Group } from '@mantine/core'
import { IconCompass } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { listPublic } from '#schema/api/explore.ts'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { useCall } from '../../app/api.ts'
import { Missing } from '../../app/FaultPages.tsx'
import { currentLanguage } from '../../locales/i18n.ts'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { useListing } from '../../ui/use-listing.ts'
import classes from './ExplorePage.module.css'
import { PublicDecks } from './PublicDecks.tsx'

const PAGE_SIZE = 24
const FILTERS = [{ id: 0, key: 'all' }, ...CATEGORIES] as const

export function ExplorePage() {
  const { t } = useTranslation()
  const { category: asked = '0' } = useParams()
  const category = FILTERS.find(({ id }) => String(id) === asked)?.id
  const { query, pages, searching } = useListing(PAGE_SIZE)
  const list = useCall(
    listPublic,
    { query: { ...query, category, language: currentLanguage() } },
    { paged: true },
  )
  const linkTo = (id: number) => ({
    pathname: id === 0 ? '/overview' : `/overview/${id}`,
    search: query.search && `?${new URLSearchParams({ search: query.search })}`,
  })
  if (category === undefined)
    return <Missing title={t('notFound.title')} back={{ to: '/overview', label: t('menu.explore') }} />
  return (
    <>
      <PageHead title={t('menu.explore')} text={t('explore.about')} />
      <ListTools searching={{ ...searching, label: t('explore.search') }} />
      <Group component="nav" gap={6} mb="lg" className={classes.categories} aria-label={t('create.category')}>
        {FILTERS.map(({ id, key }) => (
          <Button
            key={id}
            component={Link}
            to={linkTo(id)}
            size="xs"
            radius="xl"
            flex="none"
            fw={500}
            variant={id === category ? 'filled' : 'default'}
            aria-current={id === category ? 'page' : undefined}
          >
            {t(`categories.${key}`)}
          </Button>
        ))}
      </Group>
      <Loaded query={list}>
        {({ presentations, totalCount }) =>
          totalCount > 0 ? (
            <>
              <PublicDecks decks={presentations} />
              <Pages {...pages} totalCount={totalCount} />
            </>
          ) : category === 0 ? (
            <NothingFound {...searching} />
          ) : (
            <Notice icon={IconCompass} title={t('explore.emptyTitle')}>
              <Button component={Link} to={linkTo(0)} variant="default">
                {t('explore.everywhere')}
              </Button>
            </Notice>
          )
        }
      </Loaded>
    </>
  )
}
