import { TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useTranslation } from 'react-i18next'
import { createFolder, listFolders, moveIntoFolder, moveOutOfFolder } from '#schema/api/library.ts'
import type { Presentation } from '#schema/api/presentations.ts'
import { call, SHOWN_IN_FORM, useCall, useChange } from '../../app/api.ts'
import { Choice } from '../../ui/Choice.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { toast } from '../../ui/toast.ts'
import { fieldErrors } from '../../ui/validate.ts'

type Place = number | 'new' | 'library'

/** A null folder is the library itself. */
export async function moveDecks(decks: readonly Presentation[], folderId: number | null): Promise<void> {
  for (const { id, id_folder } of decks) {
    const query = { presentation_id: id }
    if (folderId !== null) await call(moveIntoFolder, { params: { id: folderId }, query })
    else if (id_folder !== null) await call(moveOutOfFolder, { params: { id: id_folder }, query })
  }
}

export function MoveDialog({ decks, onClose }: { decks: Presentation[]; onClose(): void }) {
  const { t } = useTranslation()
  const list = useCall(listFolders, {})
  const folders = list.data?.folders.filter(({ id }) => decks.some(({ id_folder }) => id_folder !== id)) ?? []
  const isFiled = decks.some(({ id_folder }) => id_folder !== null)
  const places: Place[] = [...folders.map(({ id }) => id), ...(isFiled ? (['library'] as const) : []), 'new']
  const form = useForm<{ place?: Place; name: string }>({
    initialValues: { name: '' },
    validate: (values) =>
      (values.place ?? places[0]) === 'new' ? fieldErrors(createFolder.body, values) : {},
  })
  const place = form.values.place ?? places[0] ?? 'new'
  const submit = useChange(
    async (name: string) => {
      const id = place === 'new' ? (await call(createFolder, { body: { name } })).id : place
      await moveDecks(decks, id === 'library' ? null : id)
    },
    {
      ...SHOWN_IN_FORM,
      onSuccess() {
        toast('success', t('folders.moved'))
        onClose()
      },
    },
  )
  return (
    <FormDialog
      title={t('folders.move')}
      action={t('folders.moveAction')}
      state={list.data ? submit : list}
      onSubmit={form.onSubmit(({ name }) => submit.mutate(name))}
      onClose={onClose}
    >
      <Choice
        label={t('folders.where')}
        values={places}
        value={place}
        nameOf={(each) =>
          typeof each === 'string'
            ? t(`folders.places.${each}`)
            : (folders.find(({ id }) => id === each)?.name ?? '')
        }
        onChange={(next) => form.setFieldValue('place', next)}
        data-autofocus
      />
      {list.data && place === 'new' && (
        <TextInput
          label={t('folders.name')}
          placeholder={t('folders.placeholder')}
          {...form.getInputProps('name')}
        />
      )}
    </FormDialog>
  )
}
