/** Why a junit or coverage file cannot be used. Completes the sentence "FILE …". */
export interface Unusable {
  unusable: string
}
