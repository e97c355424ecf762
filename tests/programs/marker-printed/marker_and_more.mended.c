// expect: runtime-error marker-printed edge-past-block int32-overflow index-out-of-range | steps: 8:marks 8:counts-small 14:counts-small 4:counts
// fault: mark count
#include<stdio.h>
long long a[30][30];
int main()
{
	int n,m,x,y,i,j;
	scanf("%d %d %d %d",&n,&m,&x,&y);
	if((n==x&&m==y)||(n-x)*(n-x)+(m-y)*(m-y)==5)
	{
		printf("%lld\n",0LL);
		return 0;
	}
	n+=2;m+=2;x+=2;y+=2;
	a[x][y]=-1;
	a[x-1][y-2]=-1;a[x-2][y-1]=-1;
	a[x+1][y-2]=-1;a[x+2][y-1]=-1;
	a[x-1][y+2]=-1;a[x-2][y+1]=-1;
	a[x+1][y+2]=-1;a[x+2][y+1]=-1;
	a[2][2]=1;
	for(i=3;i<=n;i++)
		a[i][2]=a[i][2]==-1?0:a[i-1][2];
	for(j=3;j<=m;j++)
		a[2][j]=a[2][j]==-1?0:a[2][j-1];
	for(i=3;i<=n;i++)
		for(j=3;j<=m;j++)
		{
			if(a[i][j]==-1) continue;
			if(a[i-1][j]!=-1) a[i][j]+=a[i-1][j];
			if(a[i][j-1]!=-1) a[i][j]+=a[i][j-1];
		}
	printf("%lld",a[n][m]);
	return 0;
}
