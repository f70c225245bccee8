/** The fields of Linux's /proc/PID/stat after the command name, which may contain spaces and brackets. */
export const statusFields = (stat: string) => stat.slice(stat.lastIndexOf(')') + 2).split(' ')
