import { Button, Group, Text, Title } from '@mantine/core'
import { IconDots, IconLink } from '@tabler/icons-react'
import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import { applyLayout } from '#schema/deck/commands/apply-layout.ts'
import type { LayoutId } from '#schema/design/layouts.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { viewsOf } from '../../../elements/registry.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { toast } from '../../../ui/toast.ts'
import { ActionButton } from '../actions/ActionButton.tsx'
import { useDeck, useSelected, useWorkbench } from '../use-workbench.ts'
import { Fields } from './Fields.tsx'
import { Fold, Folds } from './Folds.tsx'
import { LayerList } from './LayerList.tsx'
import { LayoutGrid } from './LayoutGrid.tsx'
import { PlaceFields } from './PlaceFields.tsx'
import { StyleFields } from './StyleFields.tsx'

function LinkButton({ link }: Pick<SlideElement, 'link'>) {
  const { t } = useTranslation()
  const { view } = useWorkbench()
  const number = useDeck(({ slides }) =>
    link && 'slide' in link ? slides.findIndex(({ id }) => id === link.slide) + 1 : 0,
  )
  const toSlide = number > 0 ? t('link.toSlide', { number }) : t('link.gone')
  return (
    <Button
      variant="default"
      justify="flex-start"
      leftSection={<IconLink size={16} />}
      onClick={() => view.setState({ dialog: 'link', editing: null })}
    >
      <Text span inherit truncate>
        {link ? ('url' in link ? link.url : toSlide) : t('link.add')}
      </Text>
    </Button>
  )
}

function Heading({ elements }: { elements: readonly SlideElement[] }) {
  const { t } = useTranslation()
  const { view } = useWorkbench()
  const [only] = elements.length === 1 ? elements : []
  const isGroup = elements.every(({ group }) => group && group === elements[0]?.group)
  return (
    <Group gap={0} wrap="nowrap">
      <Title order={2} size="h5" flex={1}>
        {only
          ? t(`elements.${only.kind}`)
          : isGroup
            ? t('canvas.group')
            : t('canvas.several', { count: elements.length })}
      </Title>
      {!only && <ActionButton id={isGroup ? 'ungroup' : 'group'} />}
      <ActionButton id={elements.every(({ locked }) => locked) ? 'unlock' : 'lock'} />
      <ActionButton id="duplicate" />
      <ActionButton id="delete" />
      <IconButton
        icon={IconDots}
        size={30}
        label={t('canvas.more')}
        onClick={({ currentTarget }) => {
          const { left: x, bottom: y } = currentTarget.getBoundingClientRect()
          view.setState({ menu: { of: 'elements', x, y } })
        }}
      />
    </Group>
  )
}

function Properties({ elements }: { elements: readonly SlideElement[] }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [first] = elements
  const Own = first && elements.length === 1 ? viewsOf(first).Inspector : undefined
  const own = first && Own && (
    <Fold name="own" title={t('canvas.properties')}>
      <Fields>
        <Own key={first.id} element={first} />
      </Fields>
    </Fold>
  )
  const layers = (
    <Fold name="layers" title={t('layers.title')}>
      <LayerList />
    </Fold>
  )
  function changeLayout(layout: LayoutId): void {
    const count = bench.opened.step((doc) => applyLayout(doc, bench.selection().slideId, layout))
    if (count) toast('warning', t('layouts.leftOver', { count }))
  }
  // The toolbar has a text's main properties, so its fill and border come before the rest.
  const isStyleFirst = first && 'body' in first
  return (
    <>
      {first && <Heading elements={elements} />}
      <Folds>
        {!first && layers}
        {!isStyleFirst && own}
        {first ? (
          <>
            <Fold name="style" title={t('style.title')}>
              <Fields>
                <StyleFields element={first} />
                <LinkButton link={first.link} />
              </Fields>
            </Fold>
            {isStyleFirst && own}
            <Fold name="place" title={t('place.title')}>
              <Fields>
                <PlaceFields elements={elements} />
              </Fields>
            </Fold>
          </>
        ) : (
          <Fold name="layout" title={t('layouts.change')}>
            <Fields>
              <LayoutGrid onPick={changeLayout} />
            </Fields>
          </Fold>
        )}
        {first && layers}
      </Folds>
    </>
  )
}

const withoutWords = (elements: readonly SlideElement[]) =>
  JSON.stringify(elements, (name, value) => (name === 'body' ? undefined : value))

/** No field shows a text's words, so typing redraws none of them. */
const SettledProperties = memo(
  Properties,
  (before, now) => withoutWords(before.elements) === withoutWords(now.elements),
)

/** The selected elements' properties, or the slide's layout while none is selected, and the layers. */
export function ElementInspector() {
  return <SettledProperties elements={useSelected()} />
}
