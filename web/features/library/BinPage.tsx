import { Button } from '@mantine/core'
import { IconArrowBackUp, IconTrash, IconTrashX } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { erasePresentations, listBin, restorePresentations } from '#schema/api/library.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Card, Cards } from '../../ui/Cards.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { SelectionBar, Tick, useSelection } from '../../ui/Selection.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { toast } from '../../ui/toast.ts'
import { useListing } from '../../ui/use-listing.ts'

type Erased = { id: number[] } | { all: true }

export function BinPage() {
  const { t } = useTranslation()
  const { query, pages } = useListing()
  const list = useCall(listBin, { query }, { paged: true })
  const selection = useSelection(list.data?.presentations, query)
  const chosen = selection.chosen.map(({ id }) => id)
  const [erasing, setErasing] = useState<Erased>()
  const erase = useChange((body: Erased) => call(erasePresentations, { body }))
  const restore = useChange((id: number[]) => call(restorePresentations, { body: { id } }), {
    onSuccess: () => toast('success', t('bin.restored')),
  })
  return (
    <>
      <PageHead
        title={t('bin.title')}
        text={t('bin.about', { days: LIMITS.binDays })}
        back={{ to: '/library', label: t('menu.library') }}
      >
        {Boolean(list.data?.totalCount) && (
          <Button variant="default" loading={erase.isPending} onClick={() => setErasing({ all: true })}>
            {t('bin.empty')}
          </Button>
        )}
      </PageHead>
      <Loaded query={list}>
        {({ presentations, totalCount }) =>
          totalCount === 0 ? (
            <Notice icon={IconTrash} title={t('bin.emptyTitle')} text={t('bin.emptyText')} />
          ) : (
            <>
              <SelectionBar selection={selection}>
                <Button size="xs" variant="default" onClick={() => restore.mutate(chosen)}>
                  {t('bin.restore')}
                </Button>
                <Button size="xs" variant="default" onClick={() => setErasing({ id: chosen })}>
                  {t('bin.erase')}
                </Button>
              </SelectionBar>
              <Cards>
                {presentations.map((deck) => (
                  <Card
                    key={deck.id}
                    name={deck.name}
                    picture={<SlidePicture scene={deck.cover} />}
                    details={t('bin.until', { value: new Date(deck.date_end) })}
                    tick={<Tick selection={selection} item={deck} name={deck.name} />}
                    menu={
                      <ItemMenu
                        name={deck.name}
                        actions={[
                          {
                            icon: IconTrashX,
                            label: t('bin.erase'),
                            danger: true,
                            run: () => setErasing({ id: [deck.id] }),
                          },
                        ]}
                      />
                    }
                  >
                    <Button
                      size="xs"
                      variant="light"
                      px={4}
                      leftSection={<IconArrowBackUp size={16} />}
                      aria-label={t('bin.restoreNamed', { name: deck.name })}
                      disabled={restore.isPending}
                      onClick={() => restore.mutate([deck.id])}
                    >
                      {t('bin.restore')}
                    </Button>
                  </Card>
                ))}
              </Cards>
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
      {erasing && (
        <Confirm
          title={t('all' in erasing ? 'bin.emptyAsk' : 'bin.eraseAsk')}
          text={t('bin.eraseText')}
          action={t('bin.erase')}
          onConfirm={() => erase.mutate(erasing)}
          onClose={() => setErasing(undefined)}
        />
      )}
    </>
  )
}
