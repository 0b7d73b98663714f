import { NativeSelect, type NativeSelectProps } from '@mantine/core'

interface ChoiceProps<Value> extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  values: readonly Value[]
  value: Value
  nameOf(value: Value): string
  onChange(value: Value): void
}

/** A select that gives back one of the values that it was given, with its type. */
export function Choice<Value extends string | number>({
  values,
  value,
  nameOf,
  onChange,
  ...props
}: ChoiceProps<Value>) {
  return (
    <NativeSelect
      {...props}
      value={String(value)}
      data={values.map((each) => ({ value: String(each), label: nameOf(each) }))}
      onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] ?? value)}
    />
  )
}
